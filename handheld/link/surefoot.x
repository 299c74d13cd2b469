/* cortex-m-rt's layout, which includes memory.x, and defmt's table of strings. */
INCLUDE link.x
INCLUDE defmt.x
