/* The pack starts where FLASH ends, so a firmware that would reach it fails to link. */
MEMORY
{
  BOOT2 : ORIGIN = 0x10000000, LENGTH = 0x100
  FLASH : ORIGIN = 0x10000100, LENGTH = 0xC0000 - 0x100
  RAM   : ORIGIN = 0x20000000, LENGTH = 256K
}

SECTIONS
{
  .boot2 ORIGIN(BOOT2) : { KEEP(*(.boot2)) } > BOOT2
}
