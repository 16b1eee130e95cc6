// The service worker. It keeps one whole edition, for when the site cannot be reached.

const FILES = new Set({{ files | tojson }});
const FAMILY = `tablewright ${registration.scope} `;
const CACHE = FAMILY + {{ id | tojson }};
const PATIENCE_MS = 4000;

// Such a file is named by its content, so any copy of it is right.
const isLasting = (file) => file.startsWith("data/");

async function keep(cache, file) {
  const kept = isLasting(file) && (await caches.match(file));
  const response = kept || (await fetch(file, { cache: isLasting(file) ? "default" : "no-cache" }));
  if (!response.ok) throw new Error(`${file} is missing.`);
  // A page cannot be opened from a response that was redirected.
  await cache.put(file, new Response(response.body, response));
}

async function answer(request, file) {
  const kept = await caches.match(file, { cacheName: CACHE });
  if (!kept) return fetch(request);
  if (isLasting(file)) return kept;
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 400 ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all([...FILES].map((file) => keep(cache, file)));
  await skipWaiting();
}

async function takeOver() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const file = address.slice(registration.scope.length) || "index.html";
  if (address.startsWith(registration.scope) && FILES.has(file)) {
    event.respondWith(answer(event.request, file));
  }
});
