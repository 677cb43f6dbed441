//! Text and its styles. A size follows the text size setting and never the window, so zoom always
//! enlarges it.

use accesskit::Role;
use bevy::prelude::*;
use bevy::text::{FontWeight, LetterSpacing, LineHeight};

use super::palette;
use super::viewport::REM;
use super::widget::{Content, Font, Widget};
use crate::game::art::is_in_large_font;
use crate::text::Phrase;

const HEAVY: u16 = 800;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Logo,
    Heading,
    Strong,
    Body,
    Muted,
    /// It is for sentences beside a board.
    Prose,
    Small,
    /// It is in small capitals, over a heading or a figure.
    Overline,
}

impl Style {
    pub(super) fn font(self) -> Font {
        let (size, weight, letter_spacing) = match self {
            Self::Logo => (44.0, 300, 6.0),
            Self::Heading => (22.0, 650, 0.0),
            Self::Strong => (16.0, 600, 0.0),
            Self::Body | Self::Muted => (16.0, 400, 0.0),
            Self::Prose => (15.0, 400, 0.0),
            Self::Small => (13.0, 450, 0.0),
            Self::Overline => (11.0, 600, 1.3),
        };
        Font {
            size: if self == Self::Logo { FontSize::Px(size) } else { FontSize::Rem(size / REM) },
            weight,
            letter_spacing,
            line_height: if size > REM { 1.2 } else { 1.35 },
            is_uppercase: self == Self::Overline,
        }
    }

    fn color(self) -> Color {
        if matches!(self, Self::Muted | Self::Small | Self::Overline) {
            palette::MUTED
        } else {
            palette::TEXT
        }
    }
}

impl Font {
    /// The large font has no bold, so heavy text in it is drawn twice, side by side.
    pub fn thickening(self, text: &str, color: Color) -> Option<TextShadow> {
        (self.weight >= HEAVY && text.contains(is_in_large_font))
            .then_some(TextShadow { offset: vec2(0.6, 0.0), color })
    }

    pub fn components(self) -> impl Bundle {
        (
            TextFont { font_size: self.size, weight: FontWeight(self.weight), ..default() },
            LetterSpacing::Px(self.letter_spacing),
            LineHeight::RelativeToFont(self.line_height),
        )
    }
}

impl Widget {
    /// Adds text that a screen reader finds by itself.
    pub fn text(&mut self, style: Style, phrase: Phrase) -> &mut Self {
        self.caption(style, phrase.clone()).role(Role::Label, phrase)
    }

    /// Adds text within something that has a name of its own.
    pub fn caption(&mut self, style: Style, phrase: Phrase) -> &mut Self {
        let (font, color, linebreak) = (style.font(), style.color(), LineBreak::WordOrCharacter);
        let content = Content::Text { phrase, font, color, justify: Justify::Left, linebreak };
        self.add(Self { content, ..default() })
    }

    /// Adds the name of the screen.
    pub fn title(&mut self, phrase: Phrase) -> &mut Self {
        self.caption(Style::Heading, phrase.clone()).heading(1, phrase)
    }

    /// Adds the name of a part of a page.
    pub fn section(&mut self, phrase: Phrase) -> &mut Self {
        let text = self.caption(Style::Overline, phrase.clone()).color(palette::ACCENT);
        text.node.margin = UiRect::top(px(8));
        text.heading(2, phrase)
    }

    pub fn heading(&mut self, level: usize, name: Phrase) -> &mut Self {
        self.semantics.heading_level = Some(level);
        self.role(Role::Heading, name)
    }

    /// Has a screen reader pronounce its name in that language.
    pub fn language(&mut self, tag: &'static str) -> &mut Self {
        self.semantics.language = Some(tag);
        self
    }

    pub fn color(&mut self, new: Color) -> &mut Self {
        if let Content::Text { color, .. } = &mut self.content {
            *color = new;
        }
        self
    }

    /// Thickens dark letters on a bright ground, where they look thinner than they are.
    pub fn heavy(&mut self, is_heavy: bool) -> &mut Self {
        if let Content::Text { font, .. } = &mut self.content
            && is_heavy
        {
            font.weight = HEAVY;
        }
        self
    }

    pub fn centred(&mut self, is_centred: bool) -> &mut Self {
        if let Content::Text { justify, .. } = &mut self.content {
            *justify = if is_centred { Justify::Center } else { Justify::Left };
        }
        self
    }

    /// The layout then makes room for its longest word.
    pub fn whole_words(&mut self) -> &mut Self {
        if let Content::Text { linebreak, .. } = &mut self.content {
            *linebreak = LineBreak::WordBoundary;
        }
        self
    }
}
