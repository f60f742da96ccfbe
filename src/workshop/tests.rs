//! The editor and the forms, driven without a screen.
