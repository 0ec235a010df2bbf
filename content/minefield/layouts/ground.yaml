# Under the cells: both armies' lines, and no man's land between them.
- art: art/ground.svg
