// How the table was read, and the means to correct it.
import { button, counted, dialog, labelled, needsOwnFolder, select, textField } from "./controls.js";
import { h } from "./dom.js";
import { edit } from "./server.js";

const ROLES = [
  ["quantity", "The number of copies"],
  ["name", "The name"],
  ["cost", "The cost"],
  ["type", "The type"],
  ["text", "The rules text"],
  ["flavour", "The flavour text"],
  ["image", "The picture"],
  ["colour", "The colour"],
  ["back", "The back"],
  ["extras", "Listed on the card"],
  ["unprinted", "Left off the card"],
];

/** @param {Table} table @param {Reading} reading */
export function readingDialog({ component, file, rows, stamps }, reading) {
  const correct = (/** @type {string} */ name, /** @type {object} */ details) =>
    edit(name, { component, ...details }, stamps);
  const { sheet, sheetsLeftOut, header, roles, isCounted } = reading;
  const locked = needsOwnFolder();
  const sizes = h(
    "datalist",
    { id: "sizes" },
    reading.sizes.map((value) => h("option", { value })),
  );
  return dialog(
    "drawer",
    "How the table was read",
    h(
      "p",
      {},
      `From ${counted(rows.length, "row")} of ${file}, pnp prints `,
      h("b", {}, counted(reading.total, "piece")),
      ".",
      !isCounted && " There is no column of copies, so each row is printed once.",
    ),
    locked,
    h(
      "fieldset.form",
      { disabled: Boolean(locked) },
      labelled(
        "Size",
        textField(reading.size, (size) => correct("set_size", { size }), { list: "sizes" }),
        sizes,
      ),
      sheet !== null &&
        labelled(
          "Sheet",
          select([sheet, ...sheetsLeftOut], sheet, (other) =>
            correct("set_header", { row: 1, sheet: other }),
          ),
        ),
      header !== null &&
        labelled(
          "Row of the headings",
          textField(`${header}`, (row) => correct("set_header", { row, sheet }), { type: "number", min: 1 }),
        ),
      roles.length > 0 && h("h3", {}, "What each column is"),
      roles.map(([column, role]) =>
        labelled(
          column,
          select(ROLES, role, (other) => correct("set_role", { column, role: other })),
        ),
      ),
      sheetsLeftOut.map((name) =>
        h(
          "p",
          { key: name },
          `The sheet “${name}” is left out. `,
          button("Print it too", () => correct("add_sheet", { sheet: name })),
        ),
      ),
    ),
  );
}
