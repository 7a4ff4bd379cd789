// What has to happen in the browser itself.
window.workbench = {
  // The analysis is plain HTML, whose data-action attributes say what a click means.
  click(event, emit) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    emit({ ...target.dataset });
    // The answer replaces that HTML, so the keyboard's focus has to be put back.
    const id = document.activeElement.id;
    const observer = new MutationObserver(() => {
      observer.disconnect();
      if (document.activeElement === document.body) document.getElementById(id)?.focus({ preventScroll: true });
      const best = [...document.querySelectorAll("#candidates tbody")].slice(0, 2).pop();
      if (target.dataset.action === "select") best?.scrollIntoView({ block: "nearest" });
    });
    if (target.dataset.action !== "rule") observer.observe(event.currentTarget, { childList: true });
  },

  // A new editor is not there until its code has loaded.
  async withEditor(id, length, method, argument) {
    for (let tries = 0; tries < 200 && !getElement(id)?.editor; tries++) {
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
    // Positions in a text of another length are out of date, and newer ones are on their way.
    const element = getElement(id);
    if (element?.editor && [...element.editor.state.doc.toString()].length === length) element[method](argument);
  },
};
