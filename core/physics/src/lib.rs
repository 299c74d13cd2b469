//! Exact platformer collision.

#![no_std]
