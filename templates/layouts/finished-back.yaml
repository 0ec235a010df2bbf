# The back of a finished card: its picture, or else plain colour.
- {if: role("back") == "", rect: accent, bleed: true}
- {art: '{{ role("back") }}', finished: true}
