/* The emulator copies .text to the start of flash, and enters it there with RAM cleared. */
ENTRY(start)
SECTIONS
{
  .text 0x10000000 : { *(.text.start) *(.text .text.*) *(.rodata .rodata.*) }
  .bss 0x20000000 : { *(.bss .bss.*) }
  .data : { *(.data .data.*) }
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}
ASSERT(SIZEOF(.data) == 0, "nothing would fill .data")
