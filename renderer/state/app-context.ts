// Apart from `app-state.ts`, so that a component can be loaded without the state, which itself uses some components.
import { createContext } from "@lit/context";
import type { AppState } from "./app-state";

export const appContext = createContext<AppState>(Symbol("app"));
