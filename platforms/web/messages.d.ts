// Written from src/game/platform/ by `LIGHTBOX_WRITE_TYPES=1 cargo test pages_types`.

export type Browser = { languages: Array<string>, pageUrl: string, prefersReducedMotion: boolean, isAndroid: boolean, isTouchOnly: boolean, hasFullscreen: boolean, hasShareSheet: boolean, hasFloatTextures: boolean, };

export type Request = { "kind": "Ready" } | { "kind": "Copy", "value": string } | { "kind": "Share", "value": { text: string, name: string, picture: Uint8Array<ArrayBuffer>, } } | { "kind": "Paste" } | { "kind": "SaveFile", "value": { name: string, contents: Uint8Array<ArrayBuffer>, } } | { "kind": "OpenFile" } | { "kind": "Notices" } | { "kind": "Announce", "value": string } | { "kind": "CanGoBack", "value": boolean } | { "kind": "FetchLanguage", "value": string } | { "kind": "FetchDailies", "value": string } | { "kind": "UseLanguage", "value": string } | { "kind": "TextScale", "value": number } | { "kind": "LargeFont" } | { "kind": "Fullscreen", "value": boolean } | { "kind": "Effect", "value": unknown } | { "kind": "Music", "value": unknown } | { "kind": "StayAwake", "value": number } | { "kind": "KeepStorage" } | { "kind": "ShowElements", "value": { elements: Array<Element>, focus: string | null, } } | { "kind": "Fail", "value": string };

export type PageEvent = { "kind": "Wake" } | { "kind": "Back" } | { "kind": "Text", "value": string } | { "kind": "File", "value": Uint8Array } | { "kind": "Copied", "value": boolean } | { "kind": "StoreChanged" } | { "kind": "StorageAtRisk" } | { "kind": "Visible", "value": boolean } | { "kind": "LeftFullscreen" } | { "kind": "ReducedMotion", "value": boolean } | { "kind": "Language", "value": { tag: string, fetched: Fetched, } } | { "kind": "Dailies", "value": { name: string, file: string | null, } } | { "kind": "LargeFont", "value": Uint8Array } | { "kind": "Element", "value": { id: string, action: ElementAction, } };

export type Fetched = { "Source": string } | "Missing" | "NeedsReload";

export type ElementAction = "Click" | "Focus" | { "Edit": string } | { "Scroll": number };

export type Element = { 
/**
 * It is text, because a JavaScript number cannot hold it.
 */
id: string, role: ElementRole, name: string, language: string | null, 
/**
 * Left, top, width and height on the canvas, in its pixels.
 */
area: [number, number, number, number] | null, isOn: boolean | null, isDisabled: boolean, 
/**
 * The text of a field, its greatest length and the size of its letters.
 */
field: [string, number, number] | null, 
/**
 * How far it is scrolled, and how far it can be.
 */
scroll: [number, number] | null, children: Array<Element>, };

export type ElementRole = "button" | "switch" | "text" | "title" | "heading" | "image" | "dialog" | "grid" | "row" | "cell" | "field" | "longField" | "scroller" | "group" | "list" | "item";
