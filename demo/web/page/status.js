// The line that stands in for the demo while it loads, and once it cannot go on.

const status = document.querySelector("#status");
let hasFailed = false;

export function showRunning() {
  status.hidden = !hasFailed;
}

// The first failure is the cause of any that follow, so it stays.
export function showFailure(message) {
  if (hasFailed) return;
  hasFailed = true;
  status.textContent = message;
  status.hidden = false;
  document.querySelector("canvas")?.remove();
}

export function showLostContext() {
  showFailure("The browser took the graphics device away. Reload the page to go on.");
}

// WebGPU's loss comes through wgpu. WebGL's event does not bubble, so it is captured.
addEventListener("webglcontextlost", showLostContext, { capture: true });
addEventListener("error", () => showFailure("The demo has stopped. Reload the page to start again."));
