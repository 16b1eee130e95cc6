// Fetching the files of a web build, for the page and its worker alike.

const SITE = new URL("..", import.meta.url);

/** Its message is the id of a phrase that is fit to show to a player. */
export class PlainError extends Error {
  constructor(phrase, detail) {
    super(phrase);
    this.detail = detail;
  }
}

/** A file's content. `onBytes` hears of each part as it arrives. */
export async function download({ address }, onBytes = () => {}) {
  const url = new URL(address, SITE);
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(response.statusText);
    const counting = new TransformStream({
      transform(part, stream) {
        onBytes(part.length);
        stream.enqueue(part);
      },
    });
    const body = response.body.pipeThrough(counting);
    const isPacked = address.endsWith(".bin");
    return await new Response(isPacked ? body.pipeThrough(new DecompressionStream("deflate")) : body).blob();
  } catch {
    throw new PlainError("site_unreached", url.host);
  }
}

export async function downloadJson(file, onBytes) {
  return JSON.parse(await (await download(file, onBytes)).text());
}
