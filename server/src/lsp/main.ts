import { createConnection, ProposedFeatures } from "vscode-languageserver/node";
import { nodeHost } from "../hosts/node";
import { startServer } from "./start";

startServer(createConnection(ProposedFeatures.all), nodeHost);
