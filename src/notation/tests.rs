//! What is read as what, and what each mistake is told.
