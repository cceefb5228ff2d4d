import { toUint8Array } from "js-base64";
import type { Connection } from "vscode-languageserver";
import type { Files } from "../campaign/files";
import type { Remote } from "../hosts/mirror";
import { uriOf } from "./paths";
import { LIST_REQUEST, READ_REQUEST, WRITE_REQUEST } from "./protocol";

/** The files of our own client's `workspace.fs`. */
export function remoteOver(connection: Connection): Remote {
  return {
    list: (folder) => connection.sendRequest(LIST_REQUEST, { uri: uriOf(folder) }),
    read: async (path, mostBytes) =>
      toUint8Array(await connection.sendRequest(READ_REQUEST, { uri: uriOf(path), mostBytes })),
    write: (path, text) => connection.sendRequest(WRITE_REQUEST, { uri: uriOf(path), text }),
  };
}

/** Files that are kept in several places. */
export function routed(placeOf: (path: string) => Files): Files {
  return {
    read: (path) => placeOf(path).read(path),
    readBytes: (path, most) => placeOf(path).readBytes(path, most),
    sizeOf: (path) => placeOf(path).sizeOf(path),
    list: (path) => placeOf(path).list(path),
    typeOf: (path) => placeOf(path).typeOf(path),
    has: (path) => placeOf(path).has(path),
    realPath: (path) => placeOf(path).realPath(path),
    startWriting: (path) => placeOf(path).startWriting(path),
  };
}
