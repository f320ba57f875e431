new Worker(new URL("./worker.js", import.meta.url)).onmessage = () => {
  document.body.innerHTML = "<button data-card></button>";
};
