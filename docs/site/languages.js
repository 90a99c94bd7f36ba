// One choice of language for every example in the manual. The playground shares it.
{
  const KEY = "trueshot language";
  const LANGUAGES = ["GDScript", "C#", "JavaScript", "GML", "Rust"];
  /** To open an engine's page is a hint, until the reader chooses. @type {Record<string, string>} */
  const HINTS = {
    godot: "GDScript",
    unity: "C#",
    csharp: "C#",
    javascript: "JavaScript",
    gamemaker: "GML",
    bevy: "Rust",
    rust: "Rust",
  };

  const menu = Object.assign(document.createElement("select"), {
    id: "language",
    ariaLabel: "The examples' language",
  });
  menu.append(...LANGUAGES.map((name) => new Option(name)));
  document.querySelector(".right-buttons")?.prepend(menu);
  const tabs = [...document.querySelectorAll(".example")].flatMap((example) => {
    const row = Object.assign(document.createElement("div"), { className: "tabs" });
    example.prepend(row);
    return [...example.querySelectorAll("details")].map((details) => {
      const button = row.appendChild(document.createElement("button"));
      button.textContent = details.querySelector("summary")?.textContent ?? "";
      button.onclick = () => choose(button.textContent);
      return { button, details };
    });
  });

  const show = (/** @type {string | null} */ language) => {
    menu.selectedIndex = Math.max(0, LANGUAGES.indexOf(language ?? ""));
    for (const { button, details } of tabs) {
      details.open = button.textContent === menu.value;
      button.ariaPressed = `${details.open}`;
    }
  };
  const choose = (/** @type {string} */ language) => {
    show(language);
    try {
      localStorage.setItem(KEY, language);
    } catch {}
  };

  menu.onchange = () => choose(menu.value);
  addEventListener("storage", ({ key, newValue }) => key === KEY && show(newValue));
  const hint = HINTS[location.pathname.split(/[/.]/).at(-2) ?? ""];
  show(null);
  try {
    if (hint && !localStorage.getItem(KEY)) choose(hint);
    else show(localStorage.getItem(KEY));
  } catch {}
}
