// A headless GL context, current on the thread that opened it until it is destroyed.
#pragma once

#include <memory>

#include "core/settings.h"
#include "gl/capabilities.h"

namespace glblas::gl {

class Context {
 public:
  /// Opens the device that the settings name, or the best one. Fails with a sentence that lists the others.
  static std::unique_ptr<Context> open(const Settings& settings);

  /// How many devices have a usable context of this API.
  static int countDevices(glblasApi_t api);

  explicit Context(void* display) : display_(display) {}
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context();

  [[nodiscard]] const Capabilities& capabilities() const { return capabilities_; }
  [[nodiscard]] int deviceIndex() const { return deviceIndex_; }

 private:
  static std::unique_ptr<Context> tryOpen(void* display, glblasApi_t api);

  void* display_;
  void* context_ = nullptr;
  Capabilities capabilities_;
  int deviceIndex_ = 0;
};

/// Ends this thread's use of its context, which lives on with its mapped memory.
void leaveContext();

/// Any error since the last check fails the device, because work may have been lost.
void checkErrors(const char* activity);
/// The same after making an object, where a lack of memory loses nothing but that object.
void checkAllocation(const char* activity);
/// Fails if the device was reset. Mesa raises no error after a reset until it has been asked this.
void checkReset(const char* activity);
/// Checks for a reset and for errors, before the host trusts what the device wrote.
void checkResults(const char* activity);

/// Sends the commands issued so far to the device.
void flush();

}  // namespace glblas::gl
