export {
  type AuditOptions,
  type AuditSubject,
  auditRecommendations,
  type RecommendationAudit,
} from "./audit.ts";
export { type DiverseBatchOptions, selectDiverseBatch } from "./diverse.ts";
export { type NoiseVarianceOptions, withNoiseVariance } from "./noise-variance.ts";
export { paretoFront, rankByObjectives, type TableObjective } from "./objectives.ts";
