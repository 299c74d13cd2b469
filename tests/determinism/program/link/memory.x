/* A Pico's sizes, which both Cortex-M machines in targets.txt have room for. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 2M
  RAM : ORIGIN = 0x20000000, LENGTH = 264K
}
