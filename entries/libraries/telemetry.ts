import { createTelemetry, type Telemetry } from '../../widgets/analytics/telemetry';

export const create = createTelemetry;

declare module '../../core/types' {
  interface Libraries {
    telemetry: Telemetry;
  }
}
