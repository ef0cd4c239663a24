export { runDoctor, UnknownCheckError, type DoctorOptions } from './doctor.js';
export { planLogin } from './login.js';
