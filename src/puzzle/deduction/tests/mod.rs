mod examples;
mod examples_of_version_2;
mod examples_of_version_3;
mod properties;
