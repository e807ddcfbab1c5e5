//! Sound on Windows and macOS.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::platform::synth;
use tictactoe_ui::host::Sound;

/// Looks for the device each time, so that sound follows headphones as they come and go.
pub fn start_voice(sound: Sound) -> Option<cpal::Stream> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels).max(1);
    let mut samples = synth::samples(sound, config.sample_rate).into_iter();
    // Both systems mix in floating point, whatever the device takes.
    let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
        buffer.chunks_mut(channels).for_each(|frame| frame.fill(samples.next().unwrap_or(0.0)));
    };
    let stream = device.build_output_stream(config, fill, |_| (), None).ok()?;
    stream.play().ok()?;
    Some(stream)
}
