import { MatgprError } from "@matgpr/linalg";

export const usageError = (message: string): MatgprError =>
  new MatgprError(message, { code: "invalid-option" });
