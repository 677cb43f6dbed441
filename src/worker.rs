//! The web page's second WebAssembly program: the searches and the synthesiser, without Bevy. The
//! page runs it in a web worker and in an audio worklet, so that neither waits for a frame.

use wasm_bindgen::prelude::*;

use crate::questions::AnyQuestion;
use crate::synth::{Conductor, Effect, Mood, Music};

#[wasm_bindgen]
pub struct Search(Box<dyn FnMut() -> Option<serde_json::Result<String>>>);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(question: &str) -> Result<Self, JsError> {
        Ok(Self(serde_json::from_str::<AnyQuestion>(question)?.begin()))
    }

    /// Does one slice, and gives the answer after the last.
    pub fn advance(&mut self) -> Result<Option<String>, JsError> {
        Ok(self.0().transpose()?)
    }
}

#[wasm_bindgen(js_name = samplesOf)]
pub fn samples_of(effect: &str) -> Result<Vec<f32>, JsError> {
    Ok(serde_json::from_str::<Effect>(effect)?.samples())
}

/// It plays the music for as long as that goes on, and silence otherwise.
#[wasm_bindgen]
#[derive(Default)]
pub struct Band {
    music: Option<Music>,
    conductor: Option<Conductor>,
}

#[wasm_bindgen]
impl Band {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a mood, or `null` to stop. The seed is for music that has yet to start.
    pub fn follow(&mut self, mood: &str, seed: u32) -> Result<(), JsError> {
        let mood: Option<Mood> = serde_json::from_str(mood)?;
        if let Some(music) = Conductor::direct(&mut self.conductor, mood, seed.into()) {
            self.music = Some(music);
        }
        Ok(())
    }

    pub fn fill(&mut self, left: &mut [f32], right: &mut [f32]) {
        let places = left.iter_mut().zip(right).flat_map(<[_; 2]>::from);
        for (place, sample) in places.zip(self.music.iter_mut().flatten()) {
            *place = sample;
        }
    }
}
