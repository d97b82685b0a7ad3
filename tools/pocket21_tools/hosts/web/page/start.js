// A classic script, so that it runs and can say why even where modules do not load.

import("./main.js").catch((error) => {
  console.error(error);
  document.getElementById("caption").textContent =
    location.protocol === "file:"
      ? "Browsers do not run this page from a file. Put it on a web server, or run: pocket21 web"
      : `The handheld could not start: ${error.message}. Try reloading.`;
});
