// The form in which a player picks a name, a colour and an ability.
/** @import { Choice, Join } from "./protocol.js" */
import { byId, make, picture, setChildren, setText } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (byId("join"));
const name = /** @type {HTMLInputElement} */ (byId("name"));

// The keyboard's Done would otherwise join before a colour is picked.
name.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  name.blur();
});

/** @param {string} group */
const picked = (group) => String(new FormData(form).get(group) ?? "");

export const joinAnswers = () => ({ name: name.value, color: picked("color"), ability: picked("ability") });

/** Others join meanwhile, so what was picked here stays picked for as long as it is free. @param {Join} join */
export function showJoin(join) {
  showChoices("colors", "color", "explorer", join.colors, join.color);
  showChoices("abilities", "ability", "ability", join.abilities, join.ability);
  const explain = () => setText("ability-help", join.abilities.find(({ id }) => id === picked("ability"))?.help ?? "");
  form.onchange = explain;
  explain();
}

/**
 * @param {string} id
 * @param {string} group
 * @param {string} art
 * @param {Choice[]} choices
 * @param {string} suggested
 */
function showChoices(id, group, art, choices, suggested) {
  const wanted = choices.find((choice) => choice.free && choice.id === picked(group))?.id ?? suggested;
  setChildren(byId(id), choices, (choice) => {
    const radio = make("input", { type: "radio", name: group, value: choice.id, disabled: !choice.free });
    radio.setAttribute("aria-description", choice.help ?? "");
    return make(
      "label",
      { className: "choice" },
      radio,
      make("span", {}, picture(`${art}-${choice.id}`), choice.label),
    );
  });
  for (const radio of byId(id).querySelectorAll("input")) radio.checked = radio.value === wanted;
}
