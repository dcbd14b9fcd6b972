import { createTelemetry, type Telemetry } from '../../widgets/pages/telemetry';

export const create = createTelemetry;

declare module '../../core/types' {
  interface Libraries {
    telemetry: Telemetry;
  }
}
