// Loaded together, the first time that one is needed.
import "./games-dialog";
import "./import-dialog";
import "./new-game-dialog";
import "./profiles-dialog";
import "./tuning-dialog";
