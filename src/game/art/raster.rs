//! Turns functions of position, and computed pixels, into textures.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

/// A texel is grey, to be tinted by the sprite.
#[derive(Clone, Copy)]
pub struct Texel {
    pub shade: f32,
    pub alpha: f32,
}

/// Makes a texture with mipmaps, so that it is crisp at any size. The sides are powers of two.
pub fn rasterise(size: UVec2, repeats: BVec2, texel_at: &dyn Fn(Vec2) -> Texel) -> Image {
    let position =
        |at: UVec2| ((at.as_vec2() + 0.5) / size.as_vec2() * 2.0 - 1.0) * vec2(1.0, -1.0);
    let mut level: Vec<Texel> = points(size).map(|at| texel_at(position(at))).collect();
    let mut data = Vec::with_capacity(level.len() * 16 / 3);
    for depth in 0..=size.y.ilog2() {
        for texel in &level {
            let [shade, alpha] =
                [texel.shade, texel.alpha].map(|value| (value * 255.0 + 0.5) as u8);
            data.extend([shade, shade, shade, alpha]);
        }
        level = halve(&level, size >> depth);
    }
    let mut image = image(size, data);
    image.texture_descriptor.mip_level_count = size.y.ilog2() + 1;
    let mode =
        |repeats| if repeats { ImageAddressMode::Repeat } else { ImageAddressMode::ClampToEdge };
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        address_mode_u: mode(repeats.x),
        address_mode_v: mode(repeats.y),
        ..ImageSamplerDescriptor::linear()
    });
    image
}

/// Makes an image from linear colours, row by row.
pub fn opaque_image(size: UVec2, pixels: &[Vec3A]) -> Image {
    image(size, srgb_bytes(pixels))
}

/// Gives four bytes a pixel.
pub fn srgb_bytes(pixels: &[Vec3A]) -> Vec<u8> {
    // By table, because a power for each channel would take longer than the light map itself.
    const STEPS: usize = 8191;
    static TABLE: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| {
        let byte = |step| Srgba::gamma_function_inverse(step as f32 / STEPS as f32) * 255.0 + 0.5;
        (0..=STEPS).map(|step| byte(step) as u8).collect()
    });
    let table = &TABLE[..];
    let byte = |value: f32| table[((value * STEPS as f32 + 0.5) as usize).min(STEPS)];
    pixels.iter().flat_map(|rgb| [byte(rgb.x), byte(rgb.y), byte(rgb.z), 255]).collect()
}

pub fn linear(color: Color) -> Vec3A {
    color.to_linear().to_vec3().into()
}

/// Gives the points row by row.
pub fn points(size: UVec2) -> impl Iterator<Item = UVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| uvec2(x, y)))
}

fn image(size: UVec2, data: Vec<u8>) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    Image { data: Some(data), ..Image::new_uninit(size, TextureDimension::D2, format, usage) }
}

fn halve(texels: &[Texel], size: UVec2) -> Vec<Texel> {
    let average = |at: UVec2| {
        let (corner, row) = ((2 * at.y * size.x + 2 * at.x) as usize, size.x as usize);
        let four = [corner, corner + 1, corner + row, corner + row + 1].map(|index| texels[index]);
        let mean = |part: fn(&Texel) -> f32| four.iter().map(part).sum::<f32>() / 4.0;
        Texel { shade: mean(|texel| texel.shade), alpha: mean(|texel| texel.alpha) }
    };
    points(size / 2).map(average).collect()
}
