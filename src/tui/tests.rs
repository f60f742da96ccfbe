//! The screens, driven by keys and read back.
