// Runs in the page before the demo does, with API set to "webgl2" or "webgpu".

// Devices round a blend either way.
const TOLERANCE = 2;
// Of 255, between the lightest and the darkest pixel in a text's box.
const LEAST_CONTRAST = 60;

let device;
if (API === "webgl2") {
  delete Navigator.prototype.gpu;
} else if (window.GPUAdapter) {
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function (descriptor) {
    return (device = await requestDevice.call(this, descriptor));
  };
}
addEventListener("keydown", (event) => (probe.lastKey = event), { capture: true });

const canvas = () => document.querySelector("canvas");

async function decode(png) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

// Where the CPU's picture is not opaque, the world shows through.
function firstDifference({ data, width }, expected) {
  for (let at = 0; at < data.length; at++) {
    if (expected[at | 3] === 255 && Math.abs(data[at] - expected[at]) > TOLERANCE) {
      const pixel = at >> 2;
      const [got, wanted] = [data, expected].map((bytes) => bytes.slice(pixel * 4, pixel * 4 + 4));
      return [`pixel ${pixel % width}, ${Math.floor(pixel / width)} is ${got}, not ${wanted}`];
    }
  }
  return [];
}

function contrast({ data, width: stride }, [left, top, width, height]) {
  let [darkest, lightest] = [255, 0];
  for (let y = top; y < top + height; y++) {
    for (let at = (y * stride + left) * 4; at < (y * stride + left + width) * 4; at += 4) {
      const level = (data[at] + data[at + 1] + data[at + 2]) / 3;
      [darkest, lightest] = [Math.min(darkest, level), Math.max(lightest, level)];
    }
  }
  return lightest - darkest;
}

window.probe = {
  status() {
    const line = document.querySelector("#status");
    return line && (line.checkVisibility() ? line.innerText : "");
  },

  // Input asks for a frame, which is drawn in the next and shown in the one after.
  async settle() {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  },

  checkApi() {
    if (!canvas().getContext(API)) throw new Error(`it was not drawn with ${API}`);
  },

  loseContext() {
    if (device) device.destroy();
    else canvas().getContext(API).getExtension("WEBGL_lose_context").loseContext();
  },

  boxes() {
    const numbers = Array.from(demo.boxes());
    return demo.texts().map((_, index) => numbers.slice(index * 4, index * 4 + 4));
  },

  // What is wrong with a screenshot, by the demo's own layout and by the CPU's picture of it.
  async faults(png, hasWorld) {
    const shot = await decode(png);
    const sizes = [shot, canvas()].map(({ width, height }) => `${width}x${height}`);
    if (sizes[0] !== sizes[1]) return [`the window is ${sizes[0]}, but the canvas ${sizes[1]}`];
    const boxes = this.boxes();
    const faint = demo.texts().filter((_, index) => contrast(shot, boxes[index]) < LEAST_CONTRAST);
    return [
      ...demo.faults(devicePixelRatio),
      ...faint.map((words) => `"${words}" cannot be seen`),
      ...firstDifference(shot, demo.drawOnCpu(hasWorld)),
    ];
  },
};
