//! What is particular to macOS. winit sets no icon there, and an executable outside a bundle has none of its own.
#![expect(unsafe_code, reason = "AppKit takes pixels only through a pointer")]

use objc2::{AnyThread, MainThreadMarker};
use objc2_app_kit::{NSApplication, NSBitmapImageRep, NSDeviceRGBColorSpace, NSImage, NSWorkspace};
use objc2_foundation::NSSize;

use tictactoe_ui::icon;

/// The Dock shows icons larger than any task bar does.
const SIDE: u32 = 256;

/// Call it once the event loop is running, or the launch puts the usual icon back.
pub fn set_dock_icon() {
    let Some(main_thread) = MainThreadMarker::new() else { return };
    let colours = icon::rgba(SIDE, icon::Outline::Rounded);
    let multiplied = |&[r, g, b, a]: &[u8; 4]| ecolor::Color32::from_rgba_unmultiplied(r, g, b, a).to_array();
    // AppKit reads these for as long as the icon shows.
    let pixels: &'static mut [u8] = colours.as_chunks().0.iter().flat_map(multiplied).collect::<Vec<_>>().leak();
    let (side, mut planes) = (SIDE as isize, [pixels.as_mut_ptr()]);
    // SAFETY: The one plane holds side × side pixels of four bytes, as the other arguments say, and is never freed.
    let bitmap = unsafe {
        NSBitmapImageRep::initWithBitmapDataPlanes_pixelsWide_pixelsHigh_bitsPerSample_samplesPerPixel_hasAlpha_isPlanar_colorSpaceName_bytesPerRow_bitsPerPixel(
            NSBitmapImageRep::alloc(), planes.as_mut_ptr(), side, side, 8, 4, true, false, NSDeviceRGBColorSpace, side * 4, 32,
        )
    };
    let Some(bitmap) = bitmap else { return };
    let image = NSImage::initWithSize(NSImage::alloc(), NSSize::new(SIDE.into(), SIDE.into()));
    image.addRepresentation(&bitmap);
    // SAFETY: The image is whole, and this is the main thread.
    unsafe { NSApplication::sharedApplication(main_thread).setApplicationIconImage(Some(&image)) };
}

pub fn asks_for_reduced_motion() -> bool {
    NSWorkspace::sharedWorkspace().accessibilityDisplayShouldReduceMotion()
}
