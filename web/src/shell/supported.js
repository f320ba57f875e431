// Tells a browser that cannot run the game. The build puts this into the HTML as it is, for even the oldest to read.
// `replaceChildren` came with Chrome 86, and `dialog` with iOS 15.4. Only features decide, and never a browser's name.

if (!(window.WebAssembly && window.Worker && window.HTMLDialogElement && "replaceChildren" in document.body))
  document.body.setAttribute("data-state", "unsupported");
