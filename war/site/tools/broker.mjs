// An MQTT broker over WebSocket, on loopback only. It prints its port, and ends with its input.
// Usage: node broker.mjs NODE_MODULES PORT
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [packages, port] = process.argv.slice(2);
const { resolve } = createRequire(join(packages, "any.js"));
const load = (name) => import(pathToFileURL(resolve(name)));
const { Aedes } = await load("aedes");
const { WebSocketServer, createWebSocketStream } = (await load("ws")).default;

const broker = await Aedes.createBroker();
const server = new WebSocketServer({ host: "127.0.0.1", port: Number(port) });
server.on("connection", (socket, request) => broker.handle(createWebSocketStream(socket), request));
server.on("listening", () => console.log(server.address().port));
process.stdin.on("end", () => process.exit()).resume();
