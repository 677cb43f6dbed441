mod examples;
mod examples_of_version_2;
mod properties;
