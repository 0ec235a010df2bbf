"""Scenes as line art."""
