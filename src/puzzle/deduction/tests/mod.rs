mod arguments;
mod properties;
