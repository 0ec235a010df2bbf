# A square of the board, reduced for its legend.
- {piece: "province:r{{ row }}c{{ column }}", box: [0, 0, 10, 10]}
