new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).onmessage = () => {
  document.body.innerHTML = "<button data-card></button>";
};
