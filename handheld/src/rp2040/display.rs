//! Sending one frame while the next is drawn.
//!
//! Frames are indexed, since two in RGB565 would fill the RAM. DMA sends one band of a few rows
//! while an interrupt looks up the colours of the next.

use core::sync::atomic::{Ordering, compiler_fence};

use rp2040_hal::gpio::{DynPullType, FunctionSioInput, Interrupt::EdgeLow};
use rp2040_hal::pac;
use surefoot_kit::Frame;

use super::panel::St7789;
use super::{AnyPin, clock, pin};
use crate::{SCREEN, pacing};

const PIXELS: usize = SCREEN.width as usize * SCREEN.height as usize;
const BAND: usize = SCREEN.width as usize * 6;
const BANDS: usize = PIXELS / BAND;
const CHANNEL: usize = 0;

/// RGB565 in fours, two pixels to a word.
type Band = [[u32; 2]; BAND / 4];

pub(super) struct Memory {
    pub(super) canvases: [Canvas; 2],
    bands: [Band; 2],
}

/// The display's buffers, which are too large to build on the stack.
///
/// # Safety
/// What an earlier call gave must never be used again.
pub(super) unsafe fn memory() -> &'static mut Memory {
    static mut MEMORY: Memory = Memory {
        canvases: [Canvas::BLANK; 2],
        bands: [[[0; 2]; BAND / 4]; 2],
    };
    let memory = &raw mut MEMORY;
    // SAFETY: the caller promises that this is the only reference in use.
    unsafe { &mut *memory }
}

/// A frame's pixels, and its palette in RGB565.
#[repr(C, align(4))]
pub(super) struct Canvas {
    colours: [u16; 256],
    pixels: [u8; PIXELS],
}

impl Canvas {
    const BLANK: Self = Self {
        colours: [0; 256],
        pixels: [0; PIXELS],
    };

    pub(super) fn draw(&mut self, picture: impl FnOnce(&mut Frame<'_>)) {
        let mut frame = Frame::new(&mut self.pixels, SCREEN).expect("a canvas fits the screen");
        picture(&mut frame);
        for (colour, rgb) in self.colours.iter_mut().zip(frame.palette().colours()) {
            let [red, green, blue] = rgb.map(u16::from);
            *colour = (red >> 3) << 11 | (green >> 2) << 5 | blue >> 3;
        }
    }

    pub(super) fn rgb565(&self) -> impl Iterator<Item = u16> {
        let pixels = self.pixels.iter();
        pixels.map(|&index| self.colours[usize::from(index)])
    }

    // In RAM, so that it and the game do not push each other out of the flash cache.
    #[unsafe(link_section = ".data.convert_band")]
    #[inline(never)]
    fn convert_band(&self, band: usize, out: &mut Band) {
        // SAFETY: any four bytes are a `u32`, and `repr` puts the pixels on a word's boundary.
        let fours = unsafe { &*self.pixels.as_ptr().cast::<[u32; PIXELS / 4]>() };
        let (from, _) = fours[band * out.len()..][..out.len()].as_chunks::<4>();
        let (to, _) = out.as_chunks_mut::<4>();
        let look_up = |four: u32| {
            let colour = |place: u32| u32::from(self.colours[usize::from((four >> place) as u8)]);
            [colour(0) | colour(8) << 16, colour(16) | colour(24) << 16]
        };
        // Pixel art is mostly runs of one colour, so four pixels often repeat the last four.
        let (mut last, mut colours) = (0, look_up(0));
        for (to, from) in to.iter_mut().zip(from) {
            // A fixed length, which the compiler unrolls.
            for (to, &four) in to.iter_mut().zip(from) {
                if four != last {
                    (last, colours) = (four, look_up(four));
                }
                *to = colours;
            }
        }
    }
}

pub(super) struct Display {
    panel: St7789,
    dma: pac::DMA,
    tearing: Option<AnyPin<FunctionSioInput>>,
    scan_began: Option<u32>,
    bands: &'static mut [Band; 2],
    free: heapless::Vec<&'static mut Canvas, 2>,
    waiting: Option<&'static mut Canvas>,
    sending: Option<&'static mut Canvas>,
    /// The band that DMA is sending.
    band: usize,
}

impl Display {
    pub(super) fn new(
        panel: St7789,
        tearing: Option<u8>,
        dma: pac::DMA,
        memory: &'static mut Memory,
    ) -> Self {
        let (address, request) = panel.dma_target();
        let channel = dma.ch(CHANNEL);
        // SAFETY: the channel is to write one band to the SPI data register, each time it is
        // given an address to read from.
        unsafe {
            channel.ch_write_addr().write(|w| w.bits(address));
            channel.ch_trans_count().write(|w| w.bits(BAND as u32));
            channel.ch_al1_ctrl().write(|w| {
                w.data_size().size_halfword().incr_read().set_bit();
                w.treq_sel().bits(request as u8).en().set_bit()
            });
            dma.inte0().write(|w| w.bits(1 << CHANNEL));
        }
        Self {
            panel,
            dma,
            tearing: tearing.map(|number| pin(number, DynPullType::Down)),
            scan_began: None,
            bands: &mut memory.bands,
            free: memory.canvases.iter_mut().collect(),
            waiting: None,
            sending: None,
            band: 0,
        }
    }

    /// A canvas to draw on, once the last one is on its way.
    pub(super) fn take_canvas(&mut self) -> Option<&'static mut Canvas> {
        match self.waiting {
            Some(_) => None,
            None => self.free.pop(),
        }
    }

    pub(super) fn queue(&mut self, canvas: &'static mut Canvas) {
        self.waiting = Some(canvas);
        self.start_frame();
    }

    /// The tearing signal falls as a scan begins, and the pin remembers that edge until asked.
    pub(super) fn watch_scan(&mut self) {
        if let Some(tearing) = &mut self.tearing
            && has_fallen(tearing)
        {
            tearing.clear_interrupt(EdgeLow);
            self.scan_began = Some(clock::now());
        }
        self.start_frame();
    }

    #[inline(always)]
    pub(super) fn band_sent(&mut self) {
        // SAFETY: writing a channel's bit clears its interrupt.
        self.dma.ints0().write(|w| unsafe { w.bits(1 << CHANNEL) });
        if self.band + 1 < BANDS {
            self.send_band(self.band + 1);
        } else {
            self.panel.end_frame();
            self.free.extend(self.sending.take());
            self.start_frame();
        }
    }

    fn start_frame(&mut self) {
        let since_scan = self.scan_began.map(|at| clock::now().wrapping_sub(at));
        if self.sending.is_none()
            && since_scan.is_none_or(pacing::may_send)
            && let Some(canvas) = self.waiting.take()
        {
            canvas.convert_band(0, &mut self.bands[0]);
            self.sending = Some(canvas);
            self.panel.begin_frame();
            self.send_band(0);
        }
    }

    /// Starts a band that is ready, and then makes the next one ready.
    #[inline(always)]
    fn send_band(&mut self, band: usize) {
        self.band = band;
        let address = self.bands[band % 2].as_ptr() as u32;
        compiler_fence(Ordering::SeqCst);
        let trigger = self.dma.ch(CHANNEL).ch_al3_read_addr_trig();
        // SAFETY: the buffer is static, and is not written again until DMA has sent it.
        trigger.write(|w| unsafe { w.bits(address) });
        let next = band + 1;
        if let Some(canvas) = &self.sending
            && next < BANDS
        {
            canvas.convert_band(next, &mut self.bands[next % 2]);
        }
    }
}

fn has_fallen(pin: &AnyPin<FunctionSioInput>) -> bool {
    let number = usize::from(pin.id().num);
    // SAFETY: the HAL reports only edges that raise an interrupt. This read changes nothing.
    let edges = unsafe { &*pac::IO_BANK0::ptr() }.intr(number / 8).read();
    edges.bits() >> (number % 8 * 4) & 0b0100 != 0
}

/// Stops a frame that is on its way, for good.
pub(super) fn abort() {
    // SAFETY: only the crash screen calls this, and the channel's owner never runs again.
    unsafe {
        let abort = (*pac::DMA::ptr()).chan_abort();
        abort.write(|w| w.bits(1 << CHANNEL));
        while (*pac::DMA::ptr())
            .ch(CHANNEL)
            .ch_ctrl_trig()
            .read()
            .busy()
            .bit()
        {}
    }
}
