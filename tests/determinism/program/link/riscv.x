/* QEMU's virt machine loads everything into zeroed RAM, and jumps to the start of it. */
SECTIONS
{
  . = 0x80000000;
  .text : { KEEP(*(.text.entry)) *(.text .text.*) }
  .rodata : { *(.rodata .rodata.* .eh_frame) }
}
stack_top = 0x81000000;
