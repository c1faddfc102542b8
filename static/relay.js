// A sealed line to the site's relays, over MQTT.js. war/web/devices/relay.py loads it and says how it is used.

const LARGEST = 256 * 1024;
const IV_BYTES = 12;
const BLOCK = 1024;
const END_OF_TEXT = 0x80;
const KEEPALIVE_SECONDS = 5;
const REDIAL_MS = 1000;
const CONNECT_MS = 8000;
const ANSWER_MS = 2000;

const encode = (text) => new TextEncoder().encode(text);
const random = (count) => crypto.getRandomValues(new Uint8Array(count));
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

async function derive(secret) {
  const digest = await crypto.subtle.digest("SHA-256", encode(`war topic ${secret}`));
  const source = await crypto.subtle.importKey("raw", encode(secret), "HKDF", false, ["deriveKey"]);
  const recipe = { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info: encode("war key") };
  const key = await crypto.subtle.deriveKey(recipe, source, { name: "AES-GCM", length: 256 }, false, ["encrypt", "decrypt"]);
  return { room: `war/${hex(new Uint8Array(digest, 0, 16))}`, key };
}

// The topic is sealed in, so that a relay cannot move a message to another seat.
const cipher = (iv, topic) => ({ name: "AES-GCM", iv, additionalData: encode(topic) });

async function seal(key, topic, text) {
  const bytes = encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 1) / BLOCK) * BLOCK);
  padded.set(bytes);
  padded[bytes.length] = END_OF_TEXT;
  const iv = random(IV_BYTES);
  const sealed = new Uint8Array(await crypto.subtle.encrypt(cipher(iv, topic), key, padded));
  const payload = new Uint8Array(IV_BYTES + sealed.length);
  payload.set(iv);
  payload.set(sealed, IV_BYTES);
  return payload;
}

async function unseal(key, topic, payload) {
  const iv = payload.subarray(0, IV_BYTES);
  const padded = new Uint8Array(await crypto.subtle.decrypt(cipher(iv, topic), key, payload.subarray(IV_BYTES)));
  return new TextDecoder("utf-8", { fatal: true }).decode(padded.subarray(0, padded.lastIndexOf(END_OF_TEXT)));
}

/** Runs asynchronous jobs one after another. */
function queue() {
  let last = Promise.resolve();
  return (job) => (last = last.then(job));
}

/** Stays subscribed at one relay. Each try has a new client: MQTT.js would wait for a dead socket to close. */
class Connection {
  isUp = false;
  #client;
  #socket;
  #timer;
  #isEnding = false;

  constructor(mqtt, address, filter, { up, down, message }) {
    Object.assign(this, { mqtt, address, filter, up, down, message });
    this.#dial();
  }

  publish(topic, payload) {
    if (this.#canSend()) this.#client.publish(topic, payload, { retain: true });
  }

  /** After sleep or a change of network, a dead socket may still look open. */
  check() {
    if (!this.#canSend()) return this.#redialIn(0);
    const client = this.#client;
    this.#giveUpIn(ANSWER_MS, 0);
    client.once("packetreceive", () => client === this.#client && clearTimeout(this.#timer));
    client.sendPing();
  }

  /** Hang up for good, having first cleared `topic` if there is one. */
  async end(topic) {
    this.#isEnding = true;
    if (this.#canSend()) {
      const client = this.#client;
      await new Promise((done) => {
        setTimeout(done, ANSWER_MS);
        const leave = () => client.end(false, done);
        if (topic) client.publish(topic, "", { retain: true, qos: 1 }, leave);
        else leave();
      });
    }
    this.#hangUp();
  }

  #canSend() {
    return this.isUp && this.#socket.readyState === WebSocket.OPEN;
  }

  #dial() {
    this.#giveUpIn(CONNECT_MS, REDIAL_MS);
    const client = this.mqtt.connect(this.address, {
      clientId: hex(random(11)),
      keepalive: KEEPALIVE_SECONDS,
      reconnectPeriod: 0,
      createWebsocket: (_, protocols) => (this.#socket = new WebSocket(this.address, protocols)),
    });
    this.#client = client;
    const whileCurrent = (handler) => (...values) => client === this.#client && handler(...values);
    const lost = whileCurrent(() => this.#redialIn(REDIAL_MS));
    const subscribed = whileCurrent((error) => {
      if (error) return lost();
      clearTimeout(this.#timer);
      this.isUp = true;
      this.up(this);
    });
    client.on("connect", whileCurrent(() => client.subscribe(this.filter, subscribed)));
    client.on("message", whileCurrent(this.message));
    client.on("error", lost).on("close", lost);
  }

  #giveUpIn(patience, pause) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#redialIn(pause), patience);
  }

  #redialIn(pause) {
    const wasUp = this.isUp;
    this.#hangUp();
    if (!this.#isEnding) this.#timer = setTimeout(() => this.#dial(), pause);
    if (wasUp) this.down();
  }

  #hangUp() {
    const client = this.#client;
    this.#client = undefined;
    this.isUp = false;
    clearTimeout(this.#timer);
    client?.end(true);
    this.#socket?.close();
  }
}

/** Nothing is called after close(), and `closed` resolves once every relay has been left. */
export function openLine(mqtt, addresses, secret, heard, junk, changed) {
  const life = new AbortController();
  const { signal } = life;
  const tell = (callback, ...values) => signal.aborted || callback(...values);
  const [outgoing, incoming] = [queue(), queue()];
  let connections = [];
  let room, key, latest, finish;

  async function read(topic, payload) {
    if (payload.length === 0) return;
    const text = payload.length > LARGEST ? null : await unseal(key, topic, payload).catch(() => null);
    if (text === null) tell(junk);
    else tell(heard, text);
  }

  outgoing(async () => {
    ({ room, key } = await derive(secret));
    if (signal.aborted) return;
    connections = addresses.split(" ").map((address) => new Connection(mqtt, address, `${room}/+`, {
      up(connection) {
        // The relay may have restarted, or have missed it.
        if (latest) connection.publish(...latest);
        tell(changed, true);
      },
      down: () => connections.some(({ isUp }) => isUp) || tell(changed, false),
      message: (topic, payload) => incoming(() => read(topic, payload)),
    }));
  });

  const check = () => document.hidden || connections.forEach((connection) => connection.check());
  document.addEventListener("visibilitychange", check, { signal });
  for (const event of ["online", "offline"]) addEventListener(event, check, { signal });

  return {
    closed: new Promise((resolve) => (finish = resolve)),
    publish(seat, text) {
      outgoing(async () => {
        const topic = `${room}/${seat}`;
        latest = [topic, await seal(key, topic, text)];
        for (const connection of connections) connection.publish(...latest);
      });
    },
    close(seat) {
      life.abort();
      const leave = (connection) => connection.end(seat === undefined ? "" : `${room}/${seat}`);
      outgoing(() => Promise.all(connections.map(leave))).then(() => finish());
    },
  };
}
