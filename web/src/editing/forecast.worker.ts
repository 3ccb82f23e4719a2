import { type ForecastRequest, forecast } from "../life/forecast";

addEventListener("message", ({ data }: MessageEvent<ForecastRequest>) => postMessage(forecast(data)));
