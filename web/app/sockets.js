// One WebSocket for each room. The game decides when to connect and what to send.

/** A server that says more than this before the game can listen is dropped. */
const MOST_UNHEARD = 256;

/** @typedef {{ room: string, text?: string }} News With no text, the socket has closed. */

/** The server that the page names, if any. `tictactoe serve` names itself. */
export function roomServer() {
  const named = document.querySelector("meta[name=rooms]")?.getAttribute("content");
  return named === "./" ? new URL(named, location.href).href : named || undefined;
}

export class Sockets {
  /** @type {Map<string, { socket: WebSocket, unsent: string[] }>} */
  #open = new Map();
  /** @type {News[]} */
  #news = [];
  #onNews;

  /** @param {() => void} onNews */
  constructor(onNews) {
    this.#onNews = onNews;
  }

  /**
   * @param {string} room
   * @param {string} url
   */
  connect(room, url) {
    this.disconnect(room);
    try {
      const socket = new WebSocket(url);
      /** @type {string[]} */
      const unsent = [];
      socket.onopen = () => unsent.splice(0).forEach((text) => socket.send(text));
      socket.onmessage = ({ data }) => this.#hear(room, String(data));
      socket.onclose = () => this.#hear(room);
      this.#open.set(room, { socket, unsent });
    } catch {
      // A page on HTTPS may not open a plain socket.
      this.#hear(room);
    }
  }

  /**
   * @param {string} room
   * @param {string} text
   */
  send(room, text) {
    const open = this.#open.get(room);
    if (open?.socket.readyState === WebSocket.OPEN) open.socket.send(text);
    else open?.unsent.push(text);
  }

  /** @param {string} room */
  disconnect(room) {
    const socket = this.#open.get(room)?.socket;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    this.#open.delete(room);
    this.#news = this.#news.filter((news) => news.room !== room);
  }

  take() {
    return this.#news.shift();
  }

  /**
   * @param {string} room
   * @param {string} [text]
   */
  #hear(room, text) {
    const isFlooded = this.#news.length >= MOST_UNHEARD;
    if (isFlooded) this.disconnect(room);
    this.#news.push({ room, text: isFlooded ? undefined : text });
    this.#onNews();
  }
}
