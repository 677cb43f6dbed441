//! Turns a function of position into a texture with mipmaps, so that it is crisp at any size.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

/// Grey, to be tinted by the sprite.
#[derive(Clone, Copy)]
pub struct Texel {
    pub shade: f32,
    pub alpha: f32,
}

/// `side` is a power of two. The texture repeats sideways if `repeats`.
pub fn rasterise(side: usize, repeats: bool, texel_at: &dyn Fn(Vec2) -> Texel) -> Image {
    let position = |index: usize| (index as f32 + 0.5) / side as f32 * 2.0 - 1.0;
    let mut level: Vec<Texel> = (0..side * side)
        .map(|index| texel_at(vec2(position(index % side), -position(index / side))))
        .collect();
    let mut data = Vec::with_capacity(side * side * 16 / 3);
    for depth in 0..=side.ilog2() {
        for texel in &level {
            let [shade, alpha] =
                [texel.shade, texel.alpha].map(|value| (value * 255.0 + 0.5) as u8);
            data.extend([shade, shade, shade, alpha]);
        }
        level = halve(&level, side >> depth);
    }
    let size = Extent3d { width: side as u32, height: side as u32, depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    let mut image =
        Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::RENDER_WORLD);
    image.data = Some(data);
    image.texture_descriptor.mip_level_count = side.ilog2() + 1;
    let address_mode_u =
        if repeats { ImageAddressMode::Repeat } else { ImageAddressMode::ClampToEdge };
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        address_mode_u,
        ..ImageSamplerDescriptor::linear()
    });
    image
}

fn halve(texels: &[Texel], side: usize) -> Vec<Texel> {
    let half = side / 2;
    let average = |index: usize| {
        let corner = index / half * 2 * side + index % half * 2;
        let four =
            [corner, corner + 1, corner + side, corner + side + 1].map(|index| texels[index]);
        let mean = |part: fn(&Texel) -> f32| four.iter().map(part).sum::<f32>() / 4.0;
        Texel { shade: mean(|texel| texel.shade), alpha: mean(|texel| texel.alpha) }
    };
    (0..half * half).map(average).collect()
}
