# A card whose picture is its whole face, with or without bleed.
- {art: '{{ role("image") }}', finished: true}
