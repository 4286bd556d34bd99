// Compiling a schema pays only after many more values than the main process ever checks.
// A schema reads this setting when it is made, so this file is imported before any that makes one.
import * as z from "zod";

z.config({ jitless: true });
