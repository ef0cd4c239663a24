export { runDoctor, UnknownCheckError, type DoctorOptions } from './doctor.js';
export { offerLogin, planLogin } from './login.js';
