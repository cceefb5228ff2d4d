// The protocol allows most messages only between `initialize` and `shutdown`.

import { type Connection, type ConnectionOptions, ErrorCodes, Message, ResponseError } from "vscode-languageserver";

/** A request that comes out of turn is passed on under this name, so that the library sends the answer. */
const REFUSED = "wardwright/refused";

const REFUSALS = {
  new: new ResponseError(ErrorCodes.ServerNotInitialized, "The server has not been initialized."),
  running: new ResponseError(ErrorCodes.InvalidRequest, "The server has been initialized already."),
  ended: new ResponseError(ErrorCodes.InvalidRequest, "The server has been shut down."),
};

type Stage = keyof typeof REFUSALS;

/** A connection that refuses a request, and drops a notification, that comes out of turn. */
export function connectInTurn(connect: (options: ConnectionOptions) => Connection): Connection {
  let stage: Stage = "new";
  const isInTurn = (method: string): boolean =>
    method === "exit" || stage === (method === "initialize" ? "new" : "running");
  const connection = connect({
    messageStrategy: {
      handleMessage(message, next) {
        if (Message.isNotification(message)) return isInTurn(message.method) ? next(message) : undefined;
        if (!Message.isRequest(message)) return next(message);
        if (!isInTurn(message.method)) return next({ ...message, method: REFUSED, params: { stage } } as Message);
        if (message.method === "initialize") stage = "running";
        if (message.method === "shutdown") stage = "ended";
        return next(message);
      },
    },
  });
  connection.onRequest(REFUSED, (refused: { stage: Stage }) => REFUSALS[refused.stage]);
  return connection;
}
