//! A frame as a PNG.

use png::{BitDepth, ColorType, Encoder, EncodingError};
use surefoot_kit::Frame;

/// The bytes of a PNG file that shows the frame, pixel for pixel.
pub fn frame_to_png(frame: &Frame<'_>) -> Vec<u8> {
    encode(frame).expect("a frame is never empty, and writing to memory cannot fail")
}

fn encode(frame: &Frame<'_>) -> Result<Vec<u8>, EncodingError> {
    let mut bytes = Vec::new();
    let size = frame.size();
    let mut encoder = Encoder::new(&mut bytes, size.width.into(), size.height.into());
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(frame.palette().colours().as_flattened());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(frame.pixels())?;
    writer.finish()?;
    Ok(bytes)
}
